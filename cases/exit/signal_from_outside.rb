# An untrapped signal from outside ends in death by that signal.
# rules: exit.signal
# requires: sleep
# signal: USR2 after ready
$stdout.sync = true
puts "ready"
sleep
