# An existing instance gains the methods of a later body.
# rules: class.reopen
class Box
  def old
    :old
  end
end

box = Box.new
class Box
  def added
    :added
  end
end

p box.old, box.added
