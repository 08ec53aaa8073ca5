# A warm site that sees several classes sees remove_method uncover the inherited method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work
    puts "Base"
  end
end

class Box < Base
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
end

box = Box.new
site(box)
site(box)

class Box
  remove_method :work
end

site(box)
site(box)
