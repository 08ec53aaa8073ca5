# A warm site that sees several classes sees the method made private.
# rules: dispatch.call-cache dispatch.private
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work
    puts "Box"
  end
end

class Other
  def work
  end
end

def site(box)
  [Other.new, box].each { |item| item.work }
rescue NameError => e
  p e.class
end

box = Box.new
site(box)
site(box)

class Box
  private :work
end

site(box)
site(box)
