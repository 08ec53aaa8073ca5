# A warm super sees an alias take the name.
# rules: dispatch.super-cache dispatch.alias
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work
    puts "Box"
  end

  def other
    puts "other"
  end
end

class Child < Box
  def work
    super
  end
end

def site(box)
  box.work
end

box = Child.new
site(box)
site(box)

class Box
  alias_method :work, :other
end

site(box)
site(box)
