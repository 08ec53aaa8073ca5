# A warm site that sees several classes sees a prepended module lose the method.
# rules: dispatch.call-cache dispatch.remove-undef
# generator: cases/dispatch/_generators/call_sites.py
module Front
  def work
    puts "Front"
  end
end

class Box
  prepend Front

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

module Front
  remove_method :work
end

site(box)
site(box)
