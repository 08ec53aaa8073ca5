def covered
  $calls = 1
end
