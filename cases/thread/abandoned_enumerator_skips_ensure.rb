# An enumerator left half way by next never cleans up, unlike one left by first.
# rules: thread.suspended-fibers
source = Enumerator.new do |out|
  out << 1 << 2
ensure
  puts "ensure"
end
p source.first
p source.next
source.rewind
GC.start
