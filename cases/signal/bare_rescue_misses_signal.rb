# A bare rescue lets a signal through, and ensure still runs.
# rules: signal.default-exception
# requires: sleep
# signal: TERM after ready
$stdout.sync = true
begin
  puts "ready"
  sleep
rescue
  puts "never"
ensure
  puts "ensure"
end
