# SIGINT from outside becomes an Interrupt.
# rules: signal.default-exception
# requires: SignalException sleep
# signal: INT after ready
$stdout.sync = true
begin
  puts "ready"
  sleep
rescue Interrupt => e
  p e.class, e.signo
end
