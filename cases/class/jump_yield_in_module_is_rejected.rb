# Yield in a module body is a syntax error.
# rules: class.body-jumps
begin
  eval("module Tool; yield; end")
rescue SyntaxError => e
  p e.class
end
