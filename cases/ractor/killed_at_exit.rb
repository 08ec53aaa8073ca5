# A waiting Ractor is killed after the handlers, and does not hold up the exit.
# rules: ractor.at-termination
# requires: Ractor at_exit exit sleep
$stdout.sync = true
at_exit { puts "at_exit" }
Ractor.new do
  Ractor.main.send(:ready)
  sleep
ensure
  $stdout.syswrite "ensure\n"
end
Ractor.receive
exit 3
