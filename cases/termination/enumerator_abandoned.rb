# The ensure clause of a half-read external enumerator never runs.
# rules: termination.fibers-abandoned
$numbers = Enumerator.new do |yielder|
  yielder << 1 << 2
ensure
  puts "never"
end
p $numbers.next
