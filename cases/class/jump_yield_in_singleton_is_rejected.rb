# A singleton body cannot yield to the enclosing method's block.
# rules: class.body-jumps
begin
  eval("def peek; class << self; yield; end; end")
rescue SyntaxError => e
  p e.class
end
