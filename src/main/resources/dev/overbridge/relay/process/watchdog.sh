#!/bin/sh
# Runs beside the command, in its process group, and takes orders from Overbridge on standard input.
# $1 is the run's folder.

# A signal from the terminal reaches the whole group, and a second Ctrl-C would make Pulumi quit at
# once. So a signal is passed on only if it did not come here too.
heard='' interrupted='' watched='' steps=''
newline='
'
trap 'heard=INT interrupted=1' INT
trap 'heard=TERM interrupted=1' TERM
trap 'heard=HUP interrupted=1' HUP
trap '' QUIT

while :; do
  interrupted=''
  if ! read -r order words; then
    if [ -n "$interrupted" ]; then continue; fi
    break
  fi
  case $order in
    watch) watched=$words ;;
    begin) steps="$steps  $words$newline" ;;
    end) steps=${steps%%"  $words$newline"*}${steps#*"  $words$newline"} ;;
    done) exit ;;
    *)
      if [ "$heard" != "$order" ]; then kill -s "$order" "$words" 2>/dev/null; fi
      heard=''
      ;;
  esac
done

# Overbridge was killed. Pulumi is asked to stop, and closes its plugins as it does.
for pid in $watched; do kill -s INT "$pid" 2>/dev/null; done
for pid in $watched; do
  # On Linux, a process that has ended and is not yet collected has no exe.
  while kill -0 "$pid" 2>/dev/null && { [ ! -d /proc/self ] || [ -e "/proc/$pid/exe" ]; }; do sleep 0.2; done
done
rm -rf "$1"
# Pulumi takes a call that was cut for one that failed, and keeps no pending operation for it.
if [ -n "$steps" ]; then
  printf '%s\n%s%s\n' "error: Overbridge was killed during these steps. They may have taken effect, but the state lacks them:" \
    "$steps" "    fix: Run pulumi refresh. If an object was created, add it to the stack with pulumi import, or delete it." >&2
fi
