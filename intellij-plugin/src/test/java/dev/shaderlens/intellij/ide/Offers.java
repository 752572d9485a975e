package dev.shaderlens.intellij.ide;

import com.intellij.codeInsight.completion.CompletionResultSet;
import com.intellij.codeInsight.completion.CompletionSorter;
import com.intellij.codeInsight.completion.PlainPrefixMatcher;
import com.intellij.codeInsight.completion.PrefixMatcher;
import com.intellij.codeInsight.lookup.LookupElement;
import com.intellij.patterns.ElementPattern;
import java.util.List;

/** Collects what matches, as the IDE's list would. */
final class Offers extends CompletionResultSet {
  private final List<LookupElement> offered;

  Offers(PrefixMatcher matcher, List<LookupElement> offered) {
    super(matcher, result -> {}, null);
    this.offered = offered;
  }

  @Override
  public void addElement(LookupElement element) {
    if (getPrefixMatcher().prefixMatches(element)) {
      offered.add(element);
    }
  }

  @Override
  public CompletionResultSet withPrefixMatcher(PrefixMatcher matcher) {
    return new Offers(matcher, offered);
  }

  @Override
  public CompletionResultSet withPrefixMatcher(String prefix) {
    return withPrefixMatcher(new PlainPrefixMatcher(prefix));
  }

  @Override
  public CompletionResultSet withRelevanceSorter(CompletionSorter sorter) {
    return this;
  }

  @Override
  public CompletionResultSet caseInsensitive() {
    return this;
  }

  @Override
  public void addLookupAdvertisement(String text) {}

  @Override
  public void restartCompletionOnPrefixChange(ElementPattern<String> condition) {}

  @Override
  public void restartCompletionWhenNothingMatches() {}
}
