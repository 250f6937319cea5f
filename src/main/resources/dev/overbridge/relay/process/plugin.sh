#!/bin/sh
# Pulumi starts this in place of a plugin. It becomes the plugin, which so keeps the process id, the
# environment and the signals that Pulumi gives it. Only the port that it prints is swapped, for a relay's.
# restore.sh comes before this text.
# shellcheck disable=SC2154,SC2094

overbridge_providers=${PULUMI_DEBUG_PROVIDERS:-} overbridge_languages=${PULUMI_DEBUG_LANGUAGES:-}
unset PULUMI_DEBUG_PROVIDERS PULUMI_DEBUG_LANGUAGES

# The engine's address comes last. Without it, the plugin is not to serve.
overbridge_engine=
for overbridge_engine; do :; done
case $overbridge_engine in
  127.0.0.1:*) ;;
  *) exec "$overbridge_plugin" "$@" ;;
esac

# Takes one of the ports on which Overbridge waits, by being the first to write what is behind it.
# Pulumi shows any other answer than a port as an error.
overbridge_claim() {
  set -C
  tries=0
  while [ $((tries += 1)) -lt 3000 ]; do
    overbridge_runs || { echo "$overbridge_ended" && return; }
    for spare in "$overbridge_run"/spare/*; do
      claim=$overbridge_run/claimed/${spare##*/}
      if [ -f "$spare" ] && true >"$claim"; then
        printf '%s\0' "$overbridge_kind" "$overbridge_name" "$overbridge_plugin" "$1" "$$" "$PPID" \
          "$overbridge_engine" "$PWD" "$2" "$overbridge_used_path" "$overbridge_used_home" \
          "${overbridge_used_downloads%%,*}" "$overbridge_providers" "$overbridge_languages" \
          "${PULUMI_IGNORE_AMBIENT_PLUGINS:-}" >>"$claim" || break 2
        echo "${spare##*/}"
        return
      elif [ -f "$spare" ] && [ ! -e "$claim" ] && [ -d "${claim%/*}" ]; then
        break 2
      fi
    done
    sleep 0.02
  done
  echo "$overbridge_unusable"
}

overbridge_pipe=$overbridge_run/pipes/$$
mkfifo "$overbridge_pipe" || { echo "$overbridge_unusable" && exit 2; }
{
  rm -f "$overbridge_pipe"
  # Providers of one configuration are in different accounts if their environments say so.
  environment=$(export -p | cksum)
  read -r port || exit
  # A progress indicator may come before the port, as escape codes that end in a backslash.
  case ${port##*\\} in
    '' | *[!0-9]*) printf 'not a port: %s\n' "$port" ;;
    *) overbridge_claim "${port##*\\}" "$environment" 2>/dev/null ;;
  esac
  exec cat
} <"$overbridge_pipe" &
exec "$overbridge_plugin" "$@" >"$overbridge_pipe"
