# A warm comparison in a condition sees a definition take over from method_missing.
# rules: dispatch.call-cache dispatch.method-missing
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def method_missing(*)
    puts "method_missing"
    true
  end
end

def site(box)
  puts "true" if box < 1
end

box = Box.new
site(box)
site(box)

class Box
  def <(other)
    puts "Box"
    true
  end
end

site(box)
site(box)
