# The reader of a pipe sees its end once the writer is freed.
# rules: finalizer.io-freed
# requires: ObjectSpace.each_object IO.pipe IO#read_nonblock
class Pipe < IO; end
readers = Array.new(20) { Pipe.pipe.first }
GC.start
freed = 40 - ObjectSpace.each_object(Pipe) {}
puts "INCONCLUSIVE: nothing was collected" if freed == 0
GC.start
p readers.count { |reader| reader.read_nonblock(1, exception: false).nil? } >= freed
