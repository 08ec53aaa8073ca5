# A handler can throw to a catch in the interrupted code.
# rules: signal.handler-leaves
# requires: trap Process.kill catch sleep
trap("USR1") { throw :stop, :thrown }
result = catch(:stop) do
  Process.kill("USR1", Process.pid)
  sleep
end
p result
