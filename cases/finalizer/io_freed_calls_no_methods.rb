# Overrides of close and flush are not called.
# rules: finalizer.io-freed
# requires: File
class Loud < File
  def close
    puts "close"
  end
  def flush
    puts "flush"
  end
end
20.times { |n| Loud.new("file#{n}", "w").write("text") }
2.times { GC.start }
texts = Array.new(20) { |n| File.read("file#{n}") } - [""]
puts "INCONCLUSIVE: nothing was collected" if texts.empty?
p texts.uniq
