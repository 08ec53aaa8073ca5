# StopIteration passes other iterators and ends only the innermost loop.
# rules: unwinding.stop-iteration
class Finished < StopIteration; end
loop do
  loop { 2.times { raise Finished }; puts "never" }
  puts "inner loop ended"
  break
end
