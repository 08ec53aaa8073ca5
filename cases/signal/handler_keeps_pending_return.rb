# A handler that runs during an ensure clause does not lose the return in progress.
# rules: signal.main-thread
# requires: Thread trap Process.kill
def inner = [1].each { return :from_handler }
trap("USR1") { $done = inner }
def outer
  [1].each { return :from_outer }
ensure
  Process.kill("USR1", Process.pid)
  Thread.pass until $done
end
p outer
