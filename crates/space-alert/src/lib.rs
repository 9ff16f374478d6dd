//! The rules of Space Alert.
