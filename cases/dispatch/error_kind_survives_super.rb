# A hook that calls super raises the error that the original call would have.
# rules: dispatch.missing-error
class Box
  def method_missing(*)
    super
  end

  def bare
    absent
  end
end

begin
  Box.new.bare
rescue NameError => e
  p e.class, e.name
end

begin
  Box.new.absent
rescue NameError => e
  p e.class, e.name
end
