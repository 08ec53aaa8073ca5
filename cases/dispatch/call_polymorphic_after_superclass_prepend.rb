# A warm site that sees several classes sees a module prepended to the superclass.
# rules: dispatch.call-cache
# generator: cases/dispatch/_generators/call_sites.py
module Late
  def work
    puts "Late"
  end
end

class Base
  def work
    puts "Base"
  end
end

class Box < Base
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

Base.prepend(Late)

site(box)
site(box)
