# Neither a class nor a module can be defined in a method.
# rules: class.body-jumps
begin
  eval("def build; class Box; end; end")
rescue SyntaxError => e
  p e.class
end

begin
  eval("def build; module Tool; end; end")
rescue SyntaxError => e
  p e.class
end
