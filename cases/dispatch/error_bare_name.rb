# Only a bare name raises a plain NameError.
# rules: dispatch.missing-error
begin
  absent
rescue NameError => e
  p e.class
end

begin
  absent()
rescue NameError => e
  p e.class
end

begin
  self.absent
rescue NameError => e
  p e.class
end
