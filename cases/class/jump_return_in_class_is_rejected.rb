# Return directly in a class body is a syntax error.
# rules: class.body-jumps
begin
  eval("puts :ran; class Box; return; end")
rescue SyntaxError => e
  p e.class
end
