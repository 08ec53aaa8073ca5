# A break that leaves an Enumerator's each runs the producer's ensure and lets it start again.
# rules: unwinding.ensure-runs unwinding.break
# requires: Enumerator
# generator: leave.py
SOURCE = Enumerator.new do |out|
  out << 1 << 2
ensure
  puts "producer"
end
result = SOURCE.each do |item|
  p item
  break :broken
end
p result
p SOURCE.to_a
