# A new class is never mistaken for a collected one.
# rules: dispatch.receiver-class
def read(item)
  item.size
end

6.times do |n|
  p read(Class.new { define_method(:size) { n } }.new)
  GC.start
end
