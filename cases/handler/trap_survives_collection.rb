# The registration alone keeps the EXIT trap alive.
# rules: handler.exit-trap
# requires: trap
def install(text)
  trap("EXIT") { puts text }
  nil
end
install("kept " + "alive")
GC.start
