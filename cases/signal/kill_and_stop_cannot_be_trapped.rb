# KILL and STOP take no handler.
# rules: signal.untrappable
# requires: trap
["KILL", "STOP"].each do |name|
  trap(name) {}
  puts "accepted"
rescue ArgumentError, Errno::EINVAL
  puts "#{name} refused"
end
