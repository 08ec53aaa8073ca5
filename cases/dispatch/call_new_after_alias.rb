# A warm call of initialize by new sees an alias take the name.
# rules: dispatch.implicit-calls dispatch.alias
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def initialize
    puts "Box"
  end

  def other
    puts "other"
  end
end

def site(box)
  box.new
end

box = Box
site(box)
site(box)

class Box
  alias_method :initialize, :other
end

site(box)
site(box)
