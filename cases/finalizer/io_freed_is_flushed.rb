# A freed File's buffer reaches the file.
# rules: finalizer.io-freed
# requires: File ObjectSpace.each_object
class Log < File; end
20.times { |n| Log.new("file#{n}", "w").write("text") }
GC.start
freed = 20 - ObjectSpace.each_object(Log) {}
puts "INCONCLUSIVE: nothing was collected" if freed == 0
GC.start
p Array.new(20) { |n| File.read("file#{n}") }.count("text") >= freed
