# Names, prefixed names, symbols and numbers share one slot.
# rules: signal.names
# requires: trap
handler = proc {}
trap("TERM", handler)
["SIGTERM", :TERM, :SIGTERM, 15].each { |name| p trap(name, handler).equal?(handler) }
