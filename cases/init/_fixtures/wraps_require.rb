def require(name)
  $intercepted = name
  true
end
