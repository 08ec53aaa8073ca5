$recorded = self
$marker = @marker
