# A frozen class refuses include, prepend and extend.
# rules: class.frozen
module Tool
end

box = Class.new.freeze
begin
  box.include(Tool)
rescue FrozenError => e
  p e.class
end

begin
  box.prepend(Tool)
rescue FrozenError => e
  p e.class
end

begin
  box.extend(Tool)
rescue FrozenError => e
  p e.class
end
