#!/bin/sh
# The pulumi on the command's PATH. It asks Overbridge how to start the real one, and then becomes that.
# restore.sh comes before this text.
# shellcheck disable=SC2154

overbridge_fail() {
  printf 'error: %s\n' "$1" >&2
  exit 2
}

overbridge_call=$overbridge_run/calls/$$
printf '%s\0' "$PWD" "$PATH" "${HOME:-}" "${PULUMI_HOME:-}" "${PULUMI_CREDENTIALS_PATH:-}" \
  "${PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES:-}" "${PULUMI_DEBUG_PROVIDERS:-}" "${PULUMI_DEBUG_LANGUAGES:-}" \
  "${PULUMI_IGNORE_AMBIENT_PLUGINS:-}" end 2>/dev/null >"$overbridge_call.ask" ||
  overbridge_fail "$overbridge_unusable"
while [ -e "$overbridge_call.ask" ]; do
  overbridge_runs 2>/dev/null || overbridge_fail "$overbridge_ended"
  sleep 0.004
done
[ -s "$overbridge_call.answer" ] || overbridge_fail "$overbridge_unusable"

overbridge_client=
# shellcheck source=/dev/null
. "$overbridge_call.answer"

# An inline program is its own language host, and --client gives its address. That becomes a relay's.
if [ -n "$overbridge_client" ]; then
  overbridge_before=
  for overbridge_word; do
    shift
    case $overbridge_before/$overbridge_word in
      --client/*) set -- "$@" "$overbridge_client" ;;
      /--client=*) set -- "$@" "--client=$overbridge_client" ;;
      *) set -- "$@" "$overbridge_word" ;;
    esac
    case $overbridge_word in --client) overbridge_before=--client ;; *) overbridge_before= ;; esac
  done
fi
exec "$overbridge_pulumi" "$@"
