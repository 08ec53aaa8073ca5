# Being installed keeps a handler and its closure alive.
# rules: signal.trap-handler
# requires: Thread trap Process.kill
def install
  text = "kept" + " alive"
  trap("USR1") { $seen = text }
  nil
end
install
GC.start
Process.kill("USR1", Process.pid)
Thread.pass until $seen
puts $seen
