# The EXIT trap's SystemExit is still weighed after one handler has exited and another has collected.
# rules: exit.exit-trap-status
# requires: at_exit exit trap
at_exit do
  GC.start
  Array.new(100) { SystemExit.new(9) }
end
at_exit { exit 5 }
trap("EXIT") { exit 4 }
