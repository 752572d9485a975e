# shellcheck shell=bash
# Prints the home folder of a Java 25, or says how to get one and fails.
find_java_home() {
  local on_path home
  on_path=$(readlink -f "$(command -v java)" 2>/dev/null) || true
  for home in "${JAVA_HOME:-}" "${on_path%/bin/java}" /usr/lib/jvm/* /opt/java/* "${HOME:-}"/.jdks/* \
    "${HOME:-}"/.sdkman/candidates/java/* {"${HOME:-}",}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    if [[ -x $home/bin/java && -f $home/release && $(<"$home/release") == *'JAVA_VERSION="25'* ]]; then
      echo "$home"
      return
    fi
  done
  echo "shaderlens: no JDK 25 was found. Install one, for example from https://adoptium.net," \
    "or set JAVA_HOME to the one you have." >&2
  return 2
}

# Java decodes file names by the locale, and without one it can open only ASCII names.
use_utf8_file_names() {
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
}
