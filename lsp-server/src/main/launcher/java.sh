# shellcheck shell=bash
# Java decodes file names by the locale, and without one it can open only ASCII names.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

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

# Usage: run_shaderlens JAVA_HOME FOLDER_OF_JAR ARGUMENT...
run_shaderlens() {
  local options=("@$2/jvm.options")
  [[ ! -s $2/shaderlens.aot ]] || options+=("-XX:AOTCache=$2/shaderlens.aot")
  exec "$1/bin/java" "${options[@]}" -jar "$2/shaderlens.jar" "${@:3}"
}
