# A Method outlives redefinition and removal.
# rules: dispatch.method-objects
class Box
  def size
    :old
  end
end

held = Box.new.method(:size)
class Box
  def size
    :new
  end
  remove_method :size
end

GC.start
p held.call, held.to_proc.call
