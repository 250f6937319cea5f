#!/bin/sh
# Pulumi starts this in place of a plugin. It becomes the plugin, which so keeps the process id, the
# environment and the signals that Pulumi gives it. Only the port that it prints is swapped, for a relay's.
# Overbridge writes the values of the overbridge_ variables above this text.
# shellcheck disable=SC2154,SC2094

overbridge_path=$PATH overbridge_used_home=${PULUMI_HOME:-}
case $PATH in
  *"$overbridge_run/bin:"*) PATH=${PATH%%"$overbridge_run/bin:"*}${PATH#*"$overbridge_run/bin:"} ;;
esac
if [ "$overbridge_used_home" = "$overbridge_run/home" ]; then
  if [ -n "$overbridge_home" ]; then PULUMI_HOME=$overbridge_home; else unset PULUMI_HOME; fi
  if [ -z "$overbridge_credentials" ]; then unset PULUMI_CREDENTIALS_PATH; fi
fi

# The engine's address comes last. Without it, the plugin is not to serve.
overbridge_engine=
for overbridge_engine; do :; done
case $overbridge_engine in
  127.0.0.1:*) ;;
  *) exec "$overbridge_plugin" "$@" ;;
esac

# Takes one of the ports on which Overbridge waits, by being the first to write what is behind it.
overbridge_claim() {
  set -C
  while kill -0 "$overbridge_pid"; do
    for spare in "$overbridge_run"/spare/*; do
      if [ -f "$spare" ] && printf '%s\0' "$overbridge_kind" "$overbridge_name" "$overbridge_plugin" "$1" "$$" \
        "$PPID" "$overbridge_engine" "$PWD" "$2" "$overbridge_path" "$overbridge_used_home" \
        "${PULUMI_IGNORE_AMBIENT_PLUGINS:-}" "${PULUMI_DEBUG_PROVIDERS:-}" >"$overbridge_run/claimed/${spare##*/}"; then
        echo "${spare##*/}"
        return
      fi
    done
    sleep 0.02
  done
  echo "overbridge run has ended, so the table cannot be enforced"
}

overbridge_pipe=$overbridge_run/pipes/$$
mkfifo "$overbridge_pipe" || exit
{
  rm -f "$overbridge_pipe"
  # Providers of one configuration are in different accounts if their environments say so.
  environment=$(export -p | cksum)
  read -r port || exit
  case $port in
    '' | *[!0-9]*) printf 'not a port: %s\n' "$port" ;;
    *) overbridge_claim "$port" "$environment" 2>/dev/null ;;
  esac
  exec cat
} <"$overbridge_pipe" &
exec "$overbridge_plugin" "$@" >"$overbridge_pipe"
