pub fn bake() -> crate::Result<Vec<crate::Baked>> {
    Ok(Vec::new())
}
