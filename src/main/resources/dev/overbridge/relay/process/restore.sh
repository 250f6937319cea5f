#!/bin/sh
# The start of both stand-ins: gives the user's own environment back. Surroundings.own does the same in Java.
# Overbridge writes the values of the overbridge_ variables above this text.
# shellcheck disable=SC2154,SC2034

overbridge_used_path=${PATH:-} overbridge_used_home=${PULUMI_HOME:-}
overbridge_used_downloads=${PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES:-}

overbridge_rest=${PATH:-}: overbridge_path=
while [ -n "$overbridge_rest" ]; do
  case $overbridge_rest in
    "$overbridge_run"/*) ;;
    *) overbridge_path=$overbridge_path:${overbridge_rest%%:*} ;;
  esac
  overbridge_rest=${overbridge_rest#*:}
done
PATH=${overbridge_path#:}

case $overbridge_used_home in
  "$overbridge_run"/*)
    # shellcheck source=/dev/null
    . "$PULUMI_HOME.sh"
    ;;
esac

case ${PULUMI_CREDENTIALS_PATH:-} in */././.) unset PULUMI_CREDENTIALS_PATH ;; esac

case $overbridge_used_downloads in
  "$overbridge_downloads"*,*) PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES=${overbridge_used_downloads#*,} ;;
  "$overbridge_downloads"*) unset PULUMI_PLUGIN_DOWNLOAD_URL_OVERRIDES ;;
esac

# On Linux, a process that has ended and is not yet collected has no exe.
overbridge_runs() { kill -0 "$overbridge_pid" && { [ ! -d /proc/self ] || [ -e "/proc/$overbridge_pid/exe" ]; }; }
overbridge_unusable="overbridge run cannot write to $overbridge_run. Is its disk full?"
overbridge_ended="overbridge run has ended, so nothing would guard this deployment"
