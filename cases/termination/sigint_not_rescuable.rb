# SIGINT during a finalizer at exit raises nothing that could be rescued or ensured.
# rules: termination.sigint-reset
# requires: exit Process Interrupt ObjectSpace.define_finalizer sleep
$stdout.sync = true
finalizer = proc do
  puts "finalizer"
  Process.kill("INT", Process.pid)
  sleep
rescue Interrupt
  puts "never"
ensure
  puts "never"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
exit 3
