#!/bin/sh
# Runs beside the command, in its process group, and takes orders from Overbridge on standard input.
# $1 is the run's folder.

# A signal from the terminal reaches the whole group, and a second Ctrl-C would make Pulumi quit at
# once. So a signal is passed on only if it did not come here too.
heard='' interrupted='' watched=''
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
    done) exit ;;
    *)
      if [ "$heard" != "$order" ]; then kill -s "$order" "$words"; fi
      heard=''
      ;;
  esac
done

# Overbridge was killed. Pulumi is asked to stop, and closes its plugins as it does.
for pid in $watched; do kill -s INT "$pid"; done
for pid in $watched; do
  # On Linux, a process that has ended and is not yet collected has no exe.
  while kill -0 "$pid" && { [ ! -d /proc/self ] || [ -e "/proc/$pid/exe" ]; }; do sleep 0.2; done
done
rm -rf "$1"
