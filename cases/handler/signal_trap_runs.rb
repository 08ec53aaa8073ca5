# Signal traps still run while a handler does.
# rules: handler.ordinary-code
# requires: at_exit trap Thread Process
trap("USR1") { $trapped = true }
at_exit do
  Process.kill("USR1", Process.pid)
  Thread.pass until $trapped
  puts "trapped"
end
