# A handler's status stands after a finalizer at exit has collected.
# rules: exit.late-steps
# requires: at_exit exit ObjectSpace.define_finalizer
KEPT = Object.new
ObjectSpace.define_finalizer(KEPT) do
  GC.start
  Array.new(100) { SystemExit.new(9) }
end
at_exit { exit 5 }
