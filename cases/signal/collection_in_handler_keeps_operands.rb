# A collection in a handler keeps the half-built values of the interrupted expression.
# rules: signal.main-thread
# requires: Thread trap Process.kill
trap("USR1") { GC.start; $done = true }
def pause
  Process.kill("USR1", Process.pid)
  Thread.pass until $done
  "b"
end
p ["a" * 2, ["c" * 2], pause, "d" * 2]
