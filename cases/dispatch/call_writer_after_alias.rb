# A warm attribute assignment sees an alias take the name.
# rules: dispatch.call-cache dispatch.alias
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work=(value)
    puts "Box"
  end

  def other(value)
    puts "other"
  end
end

def site(box)
  box.work = 1
end

box = Box.new
site(box)
site(box)

class Box
  alias_method :work=, :other
end

site(box)
site(box)
