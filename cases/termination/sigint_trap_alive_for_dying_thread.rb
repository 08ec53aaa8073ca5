# A trap for SIGINT still runs while threads die.
# rules: termination.sigint-reset termination.trap-while-waiting
# requires: trap Thread Process sleep
trap("INT") { $trapped = true }
thread = Thread.new do
  sleep
ensure
  Process.kill("INT", Process.pid)
  Thread.pass until $trapped
  puts "trapped"
end
Thread.pass until thread.stop?
